"""The door of a shared app: HTTPS, the password, and who is who."""
