"""The `voiceprobe` command. Each subcommand imports its work late."""
