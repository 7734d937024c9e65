"""Looking back at matches: records, replays, reviews and dossiers."""
