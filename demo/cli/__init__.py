"""The `voiceprobe` command, a module for each subcommand. Each imports its work late."""
