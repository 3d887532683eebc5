"""What a running job needs: HTTP, progress, settings, threads and its journal."""
