"""Rewrites graphdb/embedded/jars.txt for NEO4J_VERSION. Needs Maven: `python -m scripts.list_neo4j_jars`."""

import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from graphdb.embedded.jars import JAR_LIST, NEO4J_VERSION, sha256_of

POM = f"""<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>local</groupId><artifactId>neo4j-jars</artifactId><version>1</version>
  <dependencies><dependency>
    <groupId>org.neo4j</groupId><artifactId>neo4j</artifactId><version>{NEO4J_VERSION}</version>
  </dependency></dependencies>
</project>"""
DEPENDENCY = re.compile(r"(\S+?):(\S+?):jar:(?:([^:\s]+):)?([^:\s]+):(?:compile|runtime):(.+?\.jar)")


def resolve_with_maven() -> str:
    with TemporaryDirectory() as folder:
        Path(folder, "pom.xml").write_text(POM)
        options = ["-DincludeScope=runtime", "-DoutputAbsoluteArtifactFilename=true", "-DoutputFile=list.txt"]
        subprocess.run(["mvn", "-B", "-q", "--strict-checksums", "dependency:list", *options], cwd=folder, check=True)
        return Path(folder, "list.txt").read_text()


if __name__ == "__main__":
    JAR_LIST.write_text(
        "".join(
            f"{sha256_of(Path(file))} {':'.join(filter(None, [group, name, version, classifier]))}\n"
            for group, name, classifier, version, file in DEPENDENCY.findall(resolve_with_maven())
        )
    )
