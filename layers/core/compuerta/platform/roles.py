"""The database role that a pipeline's functions sign in as. It owns nothing."""

from psycopg import sql

from compuerta.platform.database import Connection, scalar
from compuerta.platform.migrations import Pipeline
from compuerta.platform.settings import application_root


def admit_functions(db: Connection, pipeline: Pipeline, user: str, password: str) -> None:
    """Create the role or reset its password, and run `migrations/<pipeline>.grants.sql` for it."""
    grants = (application_root() / "migrations" / f"{pipeline}.grants.sql").read_text()
    role = sql.Identifier(user)
    # Hashed here, so that the password is in no server log.
    verifier = db.pgconn.encrypt_password(password.encode(), user.encode(), b"scram-sha-256")
    with db.transaction():
        if not scalar(db, "SELECT true FROM pg_roles WHERE rolname = %s", [user]):
            db.execute(sql.SQL("CREATE ROLE {}").format(role))
        db.execute(sql.SQL("ALTER ROLE {} LOGIN PASSWORD {}").format(role, verifier.decode()))
        db.execute(sql.SQL(grants).format(role=role))
