ALTER TABLE "players" ALTER COLUMN "token_hash" DROP NOT NULL;--> statement-breakpoint
-- Version 0.1 kept a player's one token here. Version 0.2 copied it at its next use, and voided it at a sign-out.
INSERT INTO devices (id, player, token_hash, name, created_at, seen_at)
SELECT left(md5(id), 16), id, token_hash, 'First device', created_at, created_at
FROM players WHERE token_hash NOT LIKE 'void:%'
ON CONFLICT DO NOTHING;--> statement-breakpoint
UPDATE players SET token_hash = NULL;
