"""Audio in, noise added, audio out. Every clip is 16 kHz mono."""
