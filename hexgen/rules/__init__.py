"""The figures and wording of each set of rules."""
