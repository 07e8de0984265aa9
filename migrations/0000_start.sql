CREATE TABLE "chat" (
	"match" text NOT NULL,
	"id" integer NOT NULL,
	"channel" text NOT NULL,
	"line" text NOT NULL,
	CONSTRAINT "chat_match_id_pk" PRIMARY KEY("match","id")
);
--> statement-breakpoint
CREATE TABLE "matches" (
	"id" text PRIMARY KEY NOT NULL,
	"number" bigint GENERATED ALWAYS AS IDENTITY (sequence name "matches_number_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"mission" text NOT NULL,
	"status" text NOT NULL,
	"private" boolean NOT NULL,
	"host" text NOT NULL,
	"clock" text NOT NULL,
	"seats" text NOT NULL,
	"progress" text NOT NULL,
	"to_move" text[] DEFAULT '{}' NOT NULL,
	"lobby" text NOT NULL,
	"occupants" text NOT NULL,
	"first" text NOT NULL,
	"first_seats" text NOT NULL,
	"keys" text,
	"secret" text NOT NULL,
	"rematch" text,
	"rules" integer NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"changed_at" timestamp with time zone NOT NULL,
	"owner" text,
	"epoch" integer DEFAULT 0 NOT NULL,
	"wake_at" timestamp with time zone,
	"downtime_ms" bigint DEFAULT 0 NOT NULL,
	"owed_ms" bigint DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "participants" (
	"player" text NOT NULL,
	"match" bigint NOT NULL,
	"seated" boolean NOT NULL,
	CONSTRAINT "participants_player_match_pk" PRIMARY KEY("player","match")
);
--> statement-breakpoint
CREATE TABLE "players" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"token_hash" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "players_token_hash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "processes" (
	"id" text PRIMARY KEY NOT NULL,
	"address" text,
	"seen_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "snapshots" (
	"match" text PRIMARY KEY NOT NULL,
	"seq" integer NOT NULL,
	"view" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "steps" (
	"match" text NOT NULL,
	"seq" integer NOT NULL,
	"body" text NOT NULL,
	"hash" text NOT NULL,
	"retry_key" text,
	"at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "steps_match_seq_pk" PRIMARY KEY("match","seq")
);
--> statement-breakpoint
CREATE TABLE "uptime" (
	"id" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"seen_at" timestamp with time zone DEFAULT now() NOT NULL,
	"downtime_ms" bigint DEFAULT 0 NOT NULL
);
--> statement-breakpoint
ALTER TABLE "chat" ADD CONSTRAINT "chat_match_matches_id_fk" FOREIGN KEY ("match") REFERENCES "public"."matches"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "matches" ADD CONSTRAINT "matches_owner_processes_id_fk" FOREIGN KEY ("owner") REFERENCES "public"."processes"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "snapshots" ADD CONSTRAINT "snapshots_match_matches_id_fk" FOREIGN KEY ("match") REFERENCES "public"."matches"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "matches_by_number" ON "matches" USING btree ("number");--> statement-breakpoint
CREATE INDEX "matches_by_status" ON "matches" USING btree ("status","number");--> statement-breakpoint
CREATE INDEX "matches_public" ON "matches" USING btree ("number") WHERE not "matches"."private";--> statement-breakpoint
CREATE INDEX "matches_by_mission" ON "matches" USING btree ("mission","number") WHERE not "matches"."private";--> statement-breakpoint
CREATE INDEX "matches_by_both" ON "matches" USING btree ("mission","status","number") WHERE not "matches"."private";--> statement-breakpoint
CREATE INDEX "matches_by_owner" ON "matches" USING btree ("owner") WHERE "matches"."owner" is not null;--> statement-breakpoint
CREATE INDEX "matches_to_wake" ON "matches" USING btree ("wake_at") WHERE "matches"."wake_at" is not null;--> statement-breakpoint
CREATE INDEX "participants_by_match" ON "participants" USING btree ("match");