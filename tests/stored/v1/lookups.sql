BEGIN TRANSACTION;
CREATE TABLE answers (
        kind TEXT, key TEXT, value TEXT NOT NULL, stored REAL NOT NULL, expires REAL, PRIMARY KEY (kind, key)
    );
INSERT INTO "answers" VALUES('musicbrainz-song','''["ada vox", "paper moon", "", ""]''','[["Ada Vox","Paper Moon",""],[["334b6b31-12a2-5bfc-bf4f-870c0954b343","Paper Moon","",1975,false,[],[["Ada Vox","","bc8ef619-4e99-507a-9b9a-7455842b343e","Ada Vox",[]]],[["3631d37c-1731-529b-a2d5-056538151b82","Paper Moon",1975,"official",false,"035c4ea0-d73b-5bde-bd6f-c806b04f2ec3","Paper Moon","single",[]],["db466f55-05e4-5aca-80a8-31bae611e4b1","Night",1976,"official",false,"b80c8fef-a677-5340-85fb-2c162d75df03","Night","album",[]]]]],[["035c4ea0-d73b-5bde-bd6f-c806b04f2ec3","Paper Moon","",1975,"single",[],["official"],[["Ada Vox","","bc8ef619-4e99-507a-9b9a-7455842b343e","Ada Vox",[]]]]],{},false,[]]',1.79816865977709531782e+09,NULL);
CREATE TABLE turns (service TEXT PRIMARY KEY, at REAL NOT NULL);
COMMIT;
PRAGMA user_version = 1;
