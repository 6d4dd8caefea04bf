"""The screens, as plain trees of nodes. Nothing here touches the DOM or changes the session."""
