"""What the recogniser, the shortlist and the matcher share: English words, and what they mean."""
