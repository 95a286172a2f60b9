"""The release. The build reads it from here."""

VERSION = "1.4.0"
