"""Time the engine, the screens, the pictures and the commands, on small and large inputs."""
