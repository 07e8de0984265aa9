-- LZ4 is several times quicker than the default. A server that lacks it keeps the default.
DO $$
BEGIN
  EXECUTE 'ALTER TABLE "matches" ALTER "lobby" SET COMPRESSION lz4, ALTER "first" SET COMPRESSION lz4';
  EXECUTE 'ALTER TABLE "steps" ALTER "body" SET COMPRESSION lz4';
  EXECUTE 'ALTER TABLE "snapshots" ALTER "view" SET COMPRESSION lz4';
EXCEPTION WHEN feature_not_supported OR syntax_error THEN NULL;
END $$;
