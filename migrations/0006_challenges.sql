CREATE TABLE "push_allowances" (
	"player" text NOT NULL,
	"sender" text NOT NULL,
	"full_at" timestamp with time zone NOT NULL,
	CONSTRAINT "push_allowances_player_sender_pk" PRIMARY KEY("player","sender")
);
--> statement-breakpoint
ALTER TABLE "matches" ADD COLUMN "challenges" text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE "matches" ADD COLUMN "challenger" text;--> statement-breakpoint
ALTER TABLE "matches" ADD COLUMN "challenge_number" integer;--> statement-breakpoint
ALTER TABLE "players" ADD COLUMN "own_guesses_full_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "push_allowances" ADD CONSTRAINT "push_allowances_player_players_id_fk" FOREIGN KEY ("player") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "matches_by_rematch" ON "matches" USING btree ("rematch") WHERE "matches"."rematch" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "matches_by_challenger" ON "matches" USING btree ("challenger","challenge_number") WHERE "matches"."challenger" is not null;--> statement-breakpoint
-- A table that is called off stops being anyone's rematch.
CREATE FUNCTION "drop_rematch"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  WITH dropped AS (UPDATE matches SET rematch = NULL WHERE rematch = NEW.id RETURNING id)
  INSERT INTO announcements (body)
  SELECT json_build_object('type', 'rematch-off', 'match', id, 'rematch', NEW.id)::text FROM dropped;
  RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER "matches_drop_rematch" AFTER UPDATE OF "status" ON "matches" FOR EACH ROW
  WHEN (NEW."status" = 'finished' AND OLD."status" = 'open') EXECUTE FUNCTION "drop_rematch"();--> statement-breakpoint
UPDATE "matches" SET "rematch" = NULL FROM "matches" AS "next"
WHERE "next"."id" = "matches"."rematch" AND "next"."status" = 'finished'
  AND NOT EXISTS (SELECT FROM "steps" WHERE "match" = "next"."id" AND "seq" = 2);--> statement-breakpoint
-- A seat that left has lost, whatever became of its side.
CREATE FUNCTION "record_leavers"("ended" "matches") RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  UPDATE results SET outcome = 'loss', reason = CASE how WHEN 'conceded' THEN 'concession' ELSE 'forfeit' END
  FROM json_each_text(readable_json(ended.progress)->'out') AS leavers (place, how)
  WHERE match = ended.id AND seat = place::int;
EXCEPTION WHEN data_exception THEN
  RAISE WARNING 'Match % is damaged, so who left it is unknown', ended.id;
END $$;--> statement-breakpoint
CREATE OR REPLACE FUNCTION "record_results_on_finish"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM record_results(NEW);
  PERFORM record_leavers(NEW);
  RETURN NULL;
END $$;--> statement-breakpoint
-- Older matches say who left them only in their steps.
UPDATE "matches" SET "progress" = left("progress", -1) || ',"out":' || "leavers"."seats" || '}'
FROM (
  SELECT "match", json_object_agg("input"[2], CASE "input"[1] WHEN 'concede' THEN 'conceded' ELSE 'forfeited' END)::text AS "seats"
  FROM "steps", regexp_match(left("body", 80), '"input":\{"type":"(concede|forfeit)","seat":(\d+)') AS "input"
  WHERE "input" IS NOT NULL GROUP BY "match"
) AS "leavers"
WHERE "leavers"."match" = "matches"."id" AND "status" = 'finished';--> statement-breakpoint
DO $$
DECLARE
  waiting record;
BEGIN
  PERFORM record_leavers(matches) FROM matches WHERE status = 'finished' AND progress LIKE '%"out":%';
  FOR waiting IN SELECT id, seats FROM matches WHERE status = 'open' AND seats LIKE '%"invited":%' LOOP
    BEGIN
      UPDATE matches SET challenges = (
        SELECT coalesce(json_agg(json_build_object('kind', seat->>'invited', 'to', seat->'player'->>'id', 'state', 'pending')), '[]')
        FROM json_array_elements(readable_json(waiting.seats)) AS seat WHERE seat->>'invited' IS NOT NULL
      ) WHERE id = waiting.id;
    EXCEPTION WHEN data_exception THEN
      RAISE WARNING 'Match % is damaged, so its challenges are unknown', waiting.id;
    END;
  END LOOP;
END $$;
