"""Flags, prompts, progress and messages. Commands import their work lazily, to start fast."""
