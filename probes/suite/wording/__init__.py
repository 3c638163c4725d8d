"""Other ways to say a labelled command, each run beside the command as it was."""
