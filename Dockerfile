FROM python:3.13-slim AS build
WORKDIR /src
COPY . .
# pip fetches Node to build the page. Neither Node nor the sources reach the final image.
RUN python -m venv --without-pip /opt/facedown \
    && python -m pip --python /opt/facedown/bin/python install --no-cache-dir \
        --constraint constraints.txt ".[postgres]"

FROM python:3.13-slim
COPY --from=build /opt/facedown /opt/facedown
# Docker gives a fresh volume the owner of the folder that it covers, so /data must be ours before VOLUME.
RUN useradd --uid 10001 --user-group --home-dir /data --no-create-home facedown \
    && install -d -o 10001 -g 10001 /data
ENV PATH=/opt/facedown/bin:$PATH \
    FACEDOWN_HOST=0.0.0.0 \
    FACEDOWN_PORT=8000 \
    FACEDOWN_NETWORK_LINKS=off \
    FACEDOWN_DATABASE=/data/facedown.db
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s \
    CMD python -c "import sys, urllib.request as r; r.build_opener(r.ProxyHandler({})).open(sys.argv[1])" \
        "http://127.0.0.1:$FACEDOWN_PORT/healthz"
CMD ["facedown", "serve"]
