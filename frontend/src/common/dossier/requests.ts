import { ApiError } from "../../api/http";
import { requestOr } from "../player";

/** Only a player has a dossier, so none is made for the asking. */
export const read = <T>(path: string): Promise<T> =>
  requestOr<T>(() => Promise.reject(new ApiError("unauthorized")), "GET", path);
