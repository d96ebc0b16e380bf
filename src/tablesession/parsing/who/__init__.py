"""Reading which creatures a line means."""
