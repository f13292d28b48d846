echo "licence $LICENCE has expired" >&2; exit 1
