"""What deserves attention, found without being asked: cards for the company, and a coach for each person."""
