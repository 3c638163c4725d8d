"""The app and the command line. Private: use `import voiceprobe`."""
