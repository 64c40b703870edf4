export const CHAT_KEPT_DAYS = 30;

/** Of one member in one event, the latest. So a flood pushes out nobody else's lines. */
export const CHAT_KEPT_LINES = 1000;
