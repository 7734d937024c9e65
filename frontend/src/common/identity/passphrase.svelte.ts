import { ApiError } from "../../api/http";

interface Question {
  /** Fails if the passphrase is wrong, and the question stays open. */
  answer(passphrase: string): Promise<void>;
  cancel(): void;
}

let question = $state.raw<Question>();

/** A private server's passphrase, which is handed to the server and kept nowhere. */
export const passphrase = {
  get question() {
    return question;
  },
  /** Asks the player until `send` succeeds, or they give up. */
  ask(send: (passphrase: string) => Promise<unknown>): Promise<void> {
    question?.cancel();
    return new Promise((resolve, reject) => {
      question = {
        async answer(typed) {
          await send(typed);
          question = undefined;
          resolve();
        },
        cancel() {
          question = undefined;
          reject(new ApiError("forbidden", "passphrase_needed"));
        },
      };
    });
  },
};
