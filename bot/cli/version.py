"""The release. The build reads it from here."""

VERSION = "1.3.1"
