"""The rules of a table, as pure functions.

Most are steps: they take a table and return it as it is afterwards, return the same object to
change nothing, or raise `RefusalError`.
"""
