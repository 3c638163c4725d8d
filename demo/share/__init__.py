"""Serving the app, and for a shared one: HTTPS, the password, and who may see what."""
