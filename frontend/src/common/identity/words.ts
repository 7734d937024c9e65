// The words for who a player is: their devices, their recovery link, and being let in.
export const words = {
  blocked:
    "This browser is blocking cookies or site data, so a reload may cost you your seat. Allow them for this site to keep it.",

  signedOut:
    "This browser has been signed out. To get your tables back, open your recovery link, or a link from another of your devices.",
  discarded: "What it had not yet sent was discarded.",
  ok: "OK",
  banned: "You are banned",
  bannedAdvice: "The host has banned you from this server. Ask them if you think that is a mistake.",

  devices: "Devices and recovery",
  yourDevices: "Your devices",
  thisDevice: "This device",
  lastSeen: (when: string) => `Last seen ${when}`,
  signOut: "Sign out",
  signOutOf: (device: string, seen: string) => `Sign out ${device} (${seen})`,
  signOutHere: "Sign out this device?",
  signOutWarning: "To come back, you will need your recovery link or another of your devices.",
  signOutForGood: "You have no recovery link and no other device, so your tables would be lost for good.",

  recovery: "Recovery link",
  recoveryOffer: "Your tables are tied to this browser. A recovery link brings them back anywhere.",
  recoveryOfferShort: "Keep your seat, even if this browser forgets you.",
  getRecovery: "Get a recovery link",
  getRecoveryShort: "Get a link",
  notNow: "No thanks",
  hasRecovery: "You have a recovery link. If it is lost, or someone else has seen it, replace it.",
  recoveryPurpose:
    "Keep this link somewhere safe. It brings back your name and all your tables, on any device.",
  recoveryLink: "Your recovery link",
  recoveryLasts: "It works until you replace it, and is shown only now.",
  replaceWarning: "You already have a recovery link. A new one replaces it, and the old one stops working.",
  replace: "Replace the link",
  saveFile: "Save as a file",
  fileName: "facedown-recovery.txt",
  file: (url: string) =>
    `Your Facedown recovery link:\n\n${url}\n\nOpen it, or paste it under “Join a table”, to get your tables back.\nKeep it to yourself: whoever opens it can play as you.\n`,

  privateServer: "This server is private",
  passphrasePurpose: "Ask the host for its passphrase. You need it only once.",
  passphrase: "Passphrase",
  passphraseGo: "Continue",
  passphraseWrong: "That is not the passphrase.",
  passphraseNeeded: "That needs this server’s passphrase.",
};
