"""A table on several devices, over Nostr relays. docs/online.md describes it."""
