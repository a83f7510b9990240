// The token that holds a seat. It is stored before it is used, so a reload at any moment keeps it.

const KEY = "dots-ticket-1";

/** @returns {Ticket | null} */
export function storedTicket() {
  try {
    const ticket = JSON.parse(localStorage.getItem(KEY) ?? "null");
    return ["table", "token", "name"].every((key) => typeof ticket?.[key] === "string") ? ticket : null;
  } catch {
    return null;
  }
}

/** @param {Ticket} ticket */
export function store(ticket) {
  try {
    localStorage.setItem(KEY, JSON.stringify(ticket));
  } catch {
    // With storage off, the seat still lasts as long as the page does.
  }
}

/** 128 random bits, in decimal. */
export function newToken() {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return String(words.reduce((token, word) => (token << 32n) | BigInt(word), 0n));
}

/** The code that a private table's link carries. */
export function codeInLink() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return "";
  }
}
