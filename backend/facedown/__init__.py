"""A self-hosted web table for two-player card games with secrets."""
