"""The machine: its folders, its devices, downloads, and the models that are in memory."""
