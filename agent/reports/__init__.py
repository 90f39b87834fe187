"""Work that people take away: a report, and the files that it is written as."""
