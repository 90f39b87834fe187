"""From sources to the graph: fetch, map, write the difference, clean up."""
