"""Chat models as callers: what they are asked, and the prompts that ask it."""
