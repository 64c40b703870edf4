export const CHAT_KEPT_DAYS = 30;

/** Of one member in one event, the latest. So a flood pushes out nobody else's lines. */
export const CHAT_KEPT_LINES = 1000;

/** Every line of an event's chat goes to its whole field, so all its speakers share this allowance. */
export const EVENT_CHAT_LIMIT = { lines: 30, seconds: 30 };

/** How many of a chat's latest lines a page shows. */
export const CHAT_SHOWN_LINES = 100;
