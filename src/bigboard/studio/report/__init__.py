"""Who knew what: the answers in an episode's log, as a report, as spreadsheets and as a new pack."""
