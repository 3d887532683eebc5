"""What hides the sky in a photo but is no part of the site: people, and things on the camera."""
