"""Languages that anyone can add: a folder of text files, which is started, checked and deployed."""

from glowtown_tools.languages.folder import drive_files as drive_files
