"""A file, folder or link becomes songs."""
