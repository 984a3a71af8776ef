"""Tables as referees paste them: from blogs, books, notes, spreadsheets and other programs."""
