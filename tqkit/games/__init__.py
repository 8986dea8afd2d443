"""The games. Nothing outside this package imports one, except the public interface."""
