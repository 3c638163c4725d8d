"""What may be called, and whether a call is right. Private: use `import voiceprobe`."""
