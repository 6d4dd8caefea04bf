"""One open page: where each action goes, and the frame round the screens."""
