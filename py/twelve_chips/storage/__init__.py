"""What is kept between visits: saves, settings and the history."""
