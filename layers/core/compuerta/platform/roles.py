"""The database roles that functions sign in as. They own nothing."""

from psycopg import sql

from compuerta.platform.database import Connection, scalar
from compuerta.platform.settings import application_root

_SET_UP = sql.SQL("""
ALTER ROLE {role} LOGIN PASSWORD {verifier} CONNECTION LIMIT {connections};
ALTER ROLE {role} SET statement_timeout = {timeout}""")


def admit_functions(
    db: Connection,
    grants: str,
    user: str,
    password: str,
    *,
    connections: int = -1,
    statement_seconds: int = 0,
) -> None:
    """Create or update a role, and run `migrations/<grants>.grants.sql` for it.

    The defaults are PostgreSQL's own, which set no limit.
    """
    script = (application_root() / "migrations" / f"{grants}.grants.sql").read_text()
    role, timeout = sql.Identifier(user), f"{statement_seconds}s"
    # Hashed here, so that the password is in no server log.
    verifier = db.pgconn.encrypt_password(password.encode(), user.encode(), b"scram-sha-256")
    settings = {"verifier": verifier.decode(), "connections": connections, "timeout": timeout}
    with db.transaction():
        if not scalar(db, "SELECT true FROM pg_roles WHERE rolname = %s", [user]):
            db.execute(sql.SQL("CREATE ROLE {}").format(role))
        db.execute(_SET_UP.format(role=role, **settings))
        db.execute(sql.SQL(script).format(role=role))
