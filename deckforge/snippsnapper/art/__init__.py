"""The monsters' pictures, drawn as vectors from parts."""
