"""Everything that runs without a screen. Private: use `import voiceprobe`."""
