"""The first lessons: the real table, with scripted opponents and a teacher's words."""
