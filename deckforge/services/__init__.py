"""Clients for the streaming services, none of which needs an account."""
