import asyncio
import gzip

from facedown.web import static


def test_a_file_is_served_as_it_was_at_start_though_a_new_build_has_removed_it(tmp_path, monkeypatch):
    script = tmp_path / "notifier.js"
    script.write_text("the old build")
    monkeypatch.setattr(static, "FOLDER", tmp_path)
    page = static.StaticPage()
    script.unlink()
    response = asyncio.run(page.assets["notifier.js"].response("gzip"))
    assert gzip.decompress(response.body) == b"the old build"
